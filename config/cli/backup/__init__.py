"""A backup: every table's rows at one moment, the migrations that made those tables, and the keys.

It holds no SQL. So it needs no `pg_dump` to match the server, any Postgres can take it, and a restore can
load it, migrate it and abort its unfinished matches in one transaction.
"""
