"""The owner's plugins/ folder, loaded and kept current."""
