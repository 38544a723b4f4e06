"""What is made from a gradebook: grades.csv, pages for students and staff, and exports."""
