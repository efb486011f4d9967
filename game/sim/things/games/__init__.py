"""The rules of games of duck against duck."""
