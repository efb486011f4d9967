"""The playtest report: watch each recording, pool what was seen by level, and lay it out as one page."""
