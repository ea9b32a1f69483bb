#pragma once

#include "calc/document/universe_registry.hpp"
#include "calc/sheet/formula_text.hpp"

#include <com/sun/star/sheet/FormulaToken.hpp>
#include <com/sun/star/table/CellAddress.hpp>

namespace calclife::calc {

/// Makes up for a fault of Calc's. When Replace All has changed a formula that uses a sheet's own names, Undo
/// leaves that sheet only the names which the changed formulas use, and numbers those anew. Formulas refer to
/// names by number, so all the others then read #NAME? or a wrong name. A universe's sheet always has such
/// names, so this remembers them, and puts back both the names and the formulas.
class name_keeper {
public:
    explicit name_keeper(const office& host);

    /// Whether that is the title of such an Undo step. This needs no lock.
    bool is_replace_all(const OUString& title) const { return !title.isEmpty() && title == replace_title_; }
    /// Call this after each change to the document, and after a Replace All before anything else happens.
    void remember(const model_ref& model, const universe_registry& universes);
    /// Call this after an Undo, before anything else looks at the names. That includes the next Undo, which
    /// may bring the names back with their old numbers, and leave the formulas with the new ones.
    void restore(const model_ref& model, message_port& messages) const;

private:
    struct name {
        OUString title;
        css::table::CellAddress origin;
        sal_Int32 type = 0;
        sal_Int32 number = 0;
        Sequence<css::sheet::FormulaToken> content;
    };
    struct sheet_names {
        std::vector<name> names;
        /// While this cell holds a store reference, the sheet still has its universe.
        point store;
    };

    static std::vector<name> read_names(const sheet_ref& sheet);
    static void write_names(const model_ref& model, const sheet_ref& sheet, std::vector<name> kept);
    void restore_formulas(const model_ref& model,
                          const std::map<std::string, std::vector<placed_formula>>& found,
                          const std::map<std::string, std::string>& misread) const;

    OUString replace_title_;
    // Both are by the name of the sheet.
    std::map<std::string, sheet_names> sheets_;
    std::map<std::string, std::vector<placed_formula>> formulas_;
    /// Why those formulas must not be entered again.
    std::optional<error> obstacle_;
};

} // namespace calclife::calc
