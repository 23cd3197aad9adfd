"""CSV, TSV, XLSX and ODS files as rows of cells, each as the sheet shows it."""
