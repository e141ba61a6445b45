package words

var koreanTerms = map[string]string{}

var korean = map[string]string{}
