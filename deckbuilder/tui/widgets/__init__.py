"""The panels and controls that several features use."""
