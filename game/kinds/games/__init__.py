"""Games of duck against duck, and the ways to score in them."""
