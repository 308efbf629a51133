"""Reading a case: findings with their context, measurements, drugs and the patient."""
