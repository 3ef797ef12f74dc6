"""The table editor: any casino's rules, priced exactly as they are typed."""
