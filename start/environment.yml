# What the start files fetch from conda-forge. The app and its Python libraries come by pip.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pip
  # For PDFs.
  - pango
  - glib
  # For steps/launch.py: they build the app with no internet, and keep two starts apart.
  - hatchling
  - filelock
