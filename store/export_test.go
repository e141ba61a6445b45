package store

// MatchQuery lets a test break the matcher.
var MatchQuery = &matchQuery
