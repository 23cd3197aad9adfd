"""Read CSV, TSV, XLSX and ODS files into rows of cells, each as the sheet shows it."""
