STAFF_ONLY = "no public test imports this"
