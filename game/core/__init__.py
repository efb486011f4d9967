"""The types that go into the simulation and come out of it, and small tools that every layer uses."""
