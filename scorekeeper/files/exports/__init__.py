"""Games as spreadsheets, written so that `loading.spreadsheets` reads them back with no guess."""
