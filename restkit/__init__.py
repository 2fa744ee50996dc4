"""What every route shares: JSON, strict input, problem documents and the schema's conventions."""
