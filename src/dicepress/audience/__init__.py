"""The one step that takes out what an audience must not see.

`view.view_for` gives a publication's `View` of a project. Everything that is printed passes through it
before any template, directive or writer can see it.
"""
