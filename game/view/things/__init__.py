"""How each kind of thing looks. A module here names a `Look` for each kind that it draws."""
