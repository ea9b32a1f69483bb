#include "calc/office/unpublished.hpp"

#include "core/text.hpp"

#include <com/sun/star/reflection/theCoreReflection.hpp>

namespace calclife::calc {

namespace {

std::string short_name(const ref<css::reflection::XIdlClass>& type) {
    const std::string name = to_utf8(type->getName());
    return name.substr(name.rfind('.') + 1);
}

/// The members of a type in their order, as the list spells them, and then `end`.
std::vector<std::string> members_of(const ref<css::reflection::XIdlClass>& type) {
    std::vector<std::string> members;
    for (const auto& field : type->getFields())
        members.push_back(short_name(field->getType()) + ' ' + to_utf8(field->getName()));
    for (const auto& method : type->getMethods()) {
        std::string parameters;
        for (const auto& parameter : method->getParameterTypes())
            parameters += (parameters.empty() ? "" : ", ") + short_name(parameter);
        if (short_name(method->getDeclaringClass()) != "XInterface")
            members.push_back(short_name(method->getReturnType()) + ' ' + to_utf8(method->getName()) + '(' +
                              parameters + ')');
    }
    members.emplace_back("end");
    return members;
}

} // namespace

std::map<std::string, std::string> changed_features(const ref<css::uno::XComponentContext>& context,
                                                    std::string_view list) {
    const auto reflection = css::reflection::theCoreReflection::get(context);
    std::map<std::string, std::string> changed;
    std::vector<std::string_view> heading;
    std::vector<std::string> members;
    std::size_t next = 0;
    while (!list.empty()) {
        const std::string_view line = text::take_line(list);
        if (line.empty() || line.starts_with('#'))
            continue;
        if (!line.starts_with(' ')) {
            heading = text::tokens(line);
            const auto type = reflection->forName(to_uno(heading.at(1)));
            members = type.is() ? members_of(type) : std::vector<std::string>();
            next = 0;
        } else if (next >= members.size() || members[next++] != text::trim(line)) {
            changed.emplace(heading.at(0), heading.at(1));
        }
    }
    return changed;
}

} // namespace calclife::calc
