"""The things of the Shelf, which any level may have too."""
