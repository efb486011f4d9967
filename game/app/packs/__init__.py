"""Vets, bundles, installs and lists packs."""
