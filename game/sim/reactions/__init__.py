"""Makes characters, props and the partner answer a spray, a quack, a pound or a bump."""
