"""The panels and markers that are drawn over play."""
