"""The models of games of duck against duck."""
