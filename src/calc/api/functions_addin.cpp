// The worksheet functions. extension/functions.cmake gives their names and help.

#include "analysis/worksheet.hpp"
#include "calc/api/component.hpp"

#include <com/sun/star/lang/IllegalArgumentException.hpp>
#include <com/sun/star/lang/XServiceName.hpp>
#include <cppuhelper/implbase3.hxx>
#include <org/calclife/XFunctions.hpp>

namespace calclife::calc {

namespace {

using array = value_array;

/// An omitted argument is void, and a single cell comes as its value.
value_rows rows_of(const Any& argument) {
    if (array table; argument >>= table)
        return to_rows(table);
    return argument.hasValue() ? value_rows{{value_of(argument)}} : value_rows{};
}

cell_value single(const Any& argument) {
    const value_rows rows = rows_of(argument);
    if (rows.size() > 1 || (!rows.empty() && rows[0].size() != 1))
        throw error("bad_argument");
    return rows.empty() ? cell_value{} : rows[0][0];
}

worksheet::subject subject_of(const Any& cells, const Any& law, const Any& border = {}) {
    return {rows_of(cells), rows_of(law), single(border)};
}

} // namespace

class functions_addin
    : public component<cppu::WeakImplHelper3<org::calclife::XFunctions, css::lang::XServiceName,
                                             css::lang::XServiceInfo>> {
public:
    explicit functions_addin(const ref<css::uno::XComponentContext>& context)
        : component(context, "org.calclife.FunctionsAddIn", "org.calclife.Functions") {}

    OUString SAL_CALL getServiceName() override { return to_uno("org.calclife.Functions"); }

    array SAL_CALL step(const Any& cells, const Any& generations, const Any& law,
                        const Any& border) override {
        return table([&] { return worksheet::step(subject_of(cells, law, border), single(generations)); });
    }
    array SAL_CALL neighbours(const Any& cells, const Any& law, const Any& border) override {
        return table([&] { return worksheet::neighbours(subject_of(cells, law, border)); });
    }
    Any SAL_CALL population(const Any& cells, const Any& generations, const Any& law,
                            const Any& border) override {
        return counter(&worksheet::counters::population, cells, generations, law, border);
    }
    Any SAL_CALL births(const Any& cells, const Any& generations, const Any& law,
                        const Any& border) override {
        return counter(&worksheet::counters::births, cells, generations, law, border);
    }
    Any SAL_CALL deaths(const Any& cells, const Any& generations, const Any& law,
                        const Any& border) override {
        return counter(&worksheet::counters::deaths, cells, generations, law, border);
    }
    Any SAL_CALL lifespan(const Any& cells, const Any& law, const Any& border, const Any& limit) override {
        return of_cycle(&worksheet::cycle::lifespan, cells, law, border, limit);
    }
    Any SAL_CALL period(const Any& cells, const Any& law, const Any& border, const Any& limit) override {
        return of_cycle(&worksheet::cycle::period, cells, law, border, limit);
    }
    OUString SAL_CALL identify(const Any& cells, const Any& law) override {
        return answer<OUString>([&] { return host().text(worksheet::identify(subject_of(cells, law))); });
    }
    array SAL_CALL census(const Any& cells, const Any& law) override {
        return table([&] { return worksheet::census(subject_of(cells, law), host().user_language()); });
    }
    array SAL_CALL pattern(const OUString& text) override {
        return table([&] { return worksheet::pattern_cells(to_utf8(text)); });
    }
    OUString SAL_CALL rle(const Any& cells, const Any& law) override {
        return answer<OUString>([&] { return to_uno(worksheet::rle(subject_of(cells, law))); });
    }
    array SAL_CALL soup(double rows, double columns, double density, double seed) override {
        return table([&] { return worksheet::soup(rows, columns, density, seed); });
    }

private:
    template <typename Result>
    Result answer(const std::function<Result()>& compute) const {
        Result result;
        if (const auto failure = failure_of([&] { result = compute(); }))
            throw css::lang::IllegalArgumentException(host().text(*failure), {}, 0);
        return result;
    }

    array table(const std::function<value_rows()>& compute) const {
        return answer<array>([&] { return to_array(compute()); });
    }

    Any counter(big worksheet::counters::*which, const Any& cells, const Any& generations, const Any& law,
                const Any& border) const {
        return answer<Any>([&] {
            return to_any(
                counter_value(worksheet::count(subject_of(cells, law, border), single(generations)).*which));
        });
    }

    Any of_cycle(big worksheet::cycle::*which, const Any& cells, const Any& law, const Any& border,
                 const Any& limit) const {
        return answer<Any>([&] {
            const auto found = worksheet::final_cycle(subject_of(cells, law, border), single(limit));
            return found ? to_any(counter_value(*found.*which)) : Any();
        });
    }
};

} // namespace calclife::calc

CALCLIFE_COMPONENT(functions_addin)
