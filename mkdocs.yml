# The site's settings: docs/site.md lists those that Dicepress reads.
# The first line brings in the pages, menu and theme that `dicepress build` writes,
# so that `mkdocs build` and `zensical build` work from here afterwards.
INHERIT: build/site-source/mkdocs.yml
site_name: The Uplands Handbook
site_description: A small game of mountains, mines and bad weather
copyright: Copyright © 2026 The Dicepress project. Free to copy and change under the MIT licence.
