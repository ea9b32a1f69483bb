# The worksheet functions for the Function Wizard: each is a method of idl/org/calclife/XFunctions.idl,
# then its arguments. Their names and help are the strings function_<method> and argument_<name>.

foreach(signature
    "step cells steps rule edges"
    "neighbours cells rule edges"
    "population cells generations rule plane"
    "births cells generations rule plane"
    "deaths cells generations rule plane"
    "lifespan cells rule plane limit"
    "period cells rule plane limit"
    "identify cells rule"
    "census cells rule"
    "pattern text"
    "rle cells rule"
    "soup rows columns density seed")
  string(REPLACE " " ";" arguments ${signature})
  list(POP_FRONT arguments method)
  string(APPEND FUNCTIONS "<node oor:name=\"${method}\" oor:op=\"replace\">\n")
  add_translated(FUNCTIONS DisplayName function_${method})
  add_translated(FUNCTIONS CompatibilityName function_${method})
  add_translated(FUNCTIONS Description function_${method}_help)
  add_property(FUNCTIONS Category Add-In)
  string(APPEND FUNCTIONS "<node oor:name=\"Parameters\">\n")
  foreach(argument ${arguments})
    # Two arguments have other help where their default differs.
    string(REPLACE steps generations name ${argument})
    string(REPLACE plane edges name ${name})
    string(APPEND FUNCTIONS "<node oor:name=\"${name}\" oor:op=\"replace\">\n")
    add_translated(FUNCTIONS DisplayName argument_${name})
    add_translated(FUNCTIONS Description argument_${argument}_help)
    string(APPEND FUNCTIONS "</node>\n")
  endforeach()
  string(APPEND FUNCTIONS "</node></node>\n")
endforeach()
