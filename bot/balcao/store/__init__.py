"""All SQL, and the migrations.

Each module holds the queries of one subject as plain functions of a `Tx`. A caller runs one with
`await db.write(function, ...)`, or calls several from a function of its own to make them one commit.
"""
