package books

// FilesOnly is the [Evidence.Cause] of a payment whose gateway has only files, and so was never asked.
const FilesOnly = "the gateway has only files"
