"""Makes videos from recordings: cut lists, the sound track and the encoders."""
