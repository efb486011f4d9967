"""The looks of games of duck against duck."""
