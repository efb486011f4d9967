"""The playtest report: it analyses each recording, pools the results by level, and lays them out as one page."""
