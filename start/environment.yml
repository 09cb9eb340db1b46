# What the start files fetch from conda-forge. The app's Python libraries come by pip: see pins.txt.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pip=26.2.1
  # For PDFs. These have ranges, since a version is not built for every system at once.
  - pango>=1.56,<1.59
  - glib>=2.84,<2.91
  # For steps/launch.py: they build the app with no internet, and keep two starts apart.
  - hatchling=1.32.4
  - filelock=4.2.0
