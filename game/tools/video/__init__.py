"""From recordings to a video: what to show, its pictures, its sound track, and the encoders."""
