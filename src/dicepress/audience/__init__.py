"""The one step that takes out what an audience must not see."""
