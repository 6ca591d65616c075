"""Every charm, grouped by what it rewards or works on."""
