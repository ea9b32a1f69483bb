#pragma once

// Undo, document events, the timer, lists of conditional formats and the sidebar have no published API, so a
// later office may change them, and a call through an interface that has changed would crash it.
// extension/unpublished.txt lists every such type as this code knows it, and a feature is used only if the
// office still agrees.

#include "calc/office/uno.hpp"

#include <com/sun/star/uno/XComponentContext.hpp>

#include <map>

namespace calclife::calc {

/// For each feature in `list` that this office cannot serve, the name of a type that differs.
std::map<std::string, std::string> changed_features(const ref<css::uno::XComponentContext>& context,
                                                    std::string_view list);

} // namespace calclife::calc
