"""Etapa: a die moves small teams over stages of real length."""
