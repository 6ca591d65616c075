"""Keeps the catalogues, with Babel. The game itself never imports this."""
