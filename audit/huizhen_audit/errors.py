"""What can go wrong with the audit record. No message holds anything from a bundle."""


class AuditError(Exception):
    """Base of every error of this package."""


class WriteFailed(AuditError):
    """The record may or may not be on disk, so whatever depends on it must not be answered."""


class Damaged(AuditError):
    """What is on disk is not what was written."""


class QueryRefused(AuditError):
    """An auditor's statement is not allowed, is wrong, or passed a limit."""


class Locked(AuditError):
    """Another process has the chain open."""
