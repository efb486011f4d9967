"""How bots play games of duck against duck."""
