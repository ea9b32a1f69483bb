#include "calc/sheet/choices.hpp"

#include "formats/edges_text.hpp"
#include "formats/rule_text.hpp"

namespace calclife::calc {

std::vector<std::string> rule_choices(language tongue) {
    std::vector<std::string> names;
    for (const preset& one : presets())
        names.push_back(tongue == language::french ? one.french_name : one.name);
    return names;
}

std::vector<std::string> edges_choices(language tongue) {
    std::vector<std::string> names;
    for (const auto form :
         {edges::shape::dead, edges::shape::torus, edges::shape::klein, edges::shape::infinite})
        names.push_back(edges_text({form}, 1, 1, tongue));
    return names;
}

std::vector<std::string> speed_choices() {
    return {"1", "2", "5", "10", "15", "30", "60", "200", "1000", "max"};
}

} // namespace calclife::calc
