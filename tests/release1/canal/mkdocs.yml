site_name: Canal Online
site_description: A handbook for bargees
site_author: Ida Marl
site_url: https://example.org/canal/
copyright: Shared by <a href="https://example.org/terms">these terms</a>
repo_url: https://example.org/source
repo_name: Canal sources
extra_css: [web.css]
theme:
  favicon: art/barge.svg
  logo: art/barge.svg
  language: en
  direction: ltr
  palette: {scheme: default, primary: teal, accent: amber}
  features: [navigation.footer, navigation.top, navigation.tracking, navigation.expand, toc.follow, header.autohide]
extra:
  homepage: https://example.org/home
  generator: false
  social: [{icon: material/email, link: "https://example.org/post"}]
