#include "calc/view/keys.hpp"

#include <com/sun/star/awt/Key.hpp>
#include <com/sun/star/awt/KeyModifier.hpp>

namespace calclife::calc {

key_press key_press_of(const css::awt::KeyEvent& event) {
    namespace codes = css::awt::Key;
    namespace held = css::awt::KeyModifier;
    static const std::map<sal_Int16, key> named{
        {codes::SPACE, key::space},        {codes::ESCAPE, key::escape},
        {codes::HOME, key::home},          {codes::PAGEUP, key::page_up},
        {codes::PAGEDOWN, key::page_down}, {codes::LEFT, key::left},
        {codes::RIGHT, key::right},        {codes::UP, key::up},
        {codes::DOWN, key::down},          {codes::F11, key::f11},
        {codes::DELETE, key::erase},       {codes::BACKSPACE, key::erase},
        {codes::RETURN, key::enter}};
    const auto with = [&](sal_Int16 modifier) { return (event.Modifiers & modifier) != 0; };
    const sal_Int16 code = event.KeyCode;
    return {named.contains(code) ? named.at(code) : key::other,
            event.KeyChar,
            static_cast<char>(code >= codes::A && code <= codes::Z ? 'a' + code - codes::A : 0),
            with(held::SHIFT),
            with(held::MOD1),
            with(held::MOD2),
            with(held::MOD3)};
}

} // namespace calclife::calc
