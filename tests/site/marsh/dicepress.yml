format: 1
title: The Marsh
seed: 3
publications:
  site:
    kind: site
    subtitle: Reeds & <ruin>
