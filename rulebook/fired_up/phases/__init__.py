"""The rules of Fired Up, one module a phase or a part of one."""
