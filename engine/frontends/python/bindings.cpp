// gambeta._core, which gambeta/_core.pyi declares.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <istream>

#include "engine/api/library.hpp"
#include "engine/core/perft.hpp"
#include "engine/tables/table_folder.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::python {
namespace {

namespace nb = nanobind;
using api::Game;
using api::Turn;

std::string text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

/// Games from a Python function that gives the next bytes, and none at the end.
class Games : std::streambuf {
 public:
  Games(const api::Library& library, nb::callable read, const std::string& name, std::string_view variant)
      : read_(std::move(read)), input_(this), reader_(input_, name, library.how_to_read(variant)) {
    // So that what the function raises reaches the script.
    input_.exceptions(std::ios::badbit);
  }

  std::optional<Game> next() { return reader_.next(); }
  bool can_go_on() const { return reader_.can_go_on(); }

 private:
  int_type underflow() override {
    block_ = text_of(nb::cast<nb::bytes>(read_()));
    setg(block_.data(), block_.data(), block_.data() + block_.size());
    return block_.empty() ? traits_type::eof() : traits_type::to_int_type(block_.front());
  }

  nb::callable read_;
  std::string block_;
  std::istream input_;
  api::Reader reader_;
};

/// Long work on a copy of a game, which one thread runs and another may stop.
struct Job {
  explicit Job(api::Search its_work) : work(std::move(its_work)) {}

  void run(Session& session, const nb::callable& hear) const {
    const nb::gil_scoped_release others_may_run;
    work(session, control, [&](std::string_view json) {
      if (json.empty()) return true;
      const nb::gil_scoped_acquire lock;
      hear(json);
      return true;
    });
  }

  api::Search work;
  search::Control control;
};

Job* start_perft(const Game& game, int depth) {
  if (depth < 0 || depth > max_perft_depth) throw InputError(Message("api.not_a_number", "depth", 0, max_perft_depth));
  const std::shared_ptr<const AnyGame> position = game.position().clone();
  return new Job([=](Session& session, const search::Control& control, const api::Emit& emit) {
    const auto threads = static_cast<int>(session.options().number(option::threads));
    const auto stopped = [&] { return control.stop.load(); };
    emit(std::to_string(divided_perft(*position, depth, threads, stopped, [](std::string_view) {}).value_or(0)));
  });
}

void raise_refusal(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    const nb::object type = nb::module_::import_("gambeta._error").attr("GambetaError");
    PyErr_SetObject(type.ptr(), type.attr("_from_json")(api::error_json(error.message())).ptr());
  }
}

void bind_move(nb::module_& module) {
  const auto name = [](Turn* turn, std::string uci, std::string san) {
    new (turn) Turn(Turn::named(std::move(uci), std::move(san)));
  };
  nb::class_<Turn>(module, "Move", "A whole turn: in football, the piece's move with its kicks.", nb::is_final())
      .def("__init__", name, nb::arg("uci"), nb::arg("san"))
      .def_prop_ro("uci", &Turn::uci)
      .def_prop_ro("san", &Turn::san)
      .def("__str__", &Turn::san)
      .def("__repr__", [](const Turn& turn) { return fmt::format("Move(uci='{}', san='{}')", turn.uci(), turn.san()); })
      .def("__hash__", [](const Turn& turn) { return nb::hash(nb::cast(turn.uci())); })
      .def(
          "__eq__", [](const Turn& one, const Turn& other) { return one.uci() == other.uci(); }, nb::is_operator())
      .def("__reduce__",
           [](const Turn& turn) { return nb::make_tuple(nb::type<Turn>(), nb::make_tuple(turn.uci(), turn.san())); });
}

void bind_game(nb::module_& module) {
  nb::class_<Game>(module, "Game")
      .def(nb::init<const Game&>())
      .def(
          "fen", [](const Game& game) { return game.position().fen(); }, "The present position.")
      .def("history", &Game::history, "The moves so far.")
      .def("legal_moves", &Game::legal_moves, "Whole turns. There are none once the rules have ended the game.")
      .def("play", nb::overload_cast<const Turn&>(&Game::play))
      .def("play", nb::overload_cast<std::string_view>(&Game::play), "Takes SAN or UCI, or raises the explanation.")
      .def("undo", &Game::undo, "Gives the move that it took back, if there was one.")
      .def("_read", [](const Game& game, std::string_view text) { game.read(text); })
      .def("_status",
           [](const Game& game) {
             const Status status = game.status();
             return nb::make_tuple(lower_case(color_name(game.position().side_to_move())), result_text(status.result),
                                   status.reason, game.is_under_threat());
           })
      .def("_describe", &api::describe)
      .def("_pieces", &api::pieces_of)
      .def("_pgn", &api::pgn_of)
      .def("_save", &api::save)
      .def("_ask", [](const Game& game, std::string_view route,
                      std::string_view json) { return api::ask(game, route, json).json; })
      .def("_start", [](const Game& game, std::string_view route,
                        std::string_view json) { return new Job(api::ask(game, route, json).search); })
      .def("_start_perft", &start_perft);
  module.def("restore", &api::restore);
}

void bind_library(nb::module_& module) {
  nb::class_<api::Library>(module, "Library")
      .def(nb::init<>())
      .def("variants", &api::Library::variants)
      .def("define", [](api::Library& library, const nb::bytes& text) { return library.define(text_of(text)); })
      .def("define_file",
           [](api::Library& library, const nb::bytes& path) { return library.define_file(text_of(path)); })
      .def("game", &api::Library::game);
  nb::class_<Games>(module, "Games")
      .def(nb::init<const api::Library&, nb::callable, const std::string&, std::string_view>())
      .def_prop_ro("can_go_on", &Games::can_go_on)
      .def("next", &Games::next);
}

void bind_search(nb::module_& module) {
  nb::class_<Session>(module, "Session")
      .def("__init__",
           [](Session* session, const std::map<std::string, std::string>& values) {
             Options options;
             for (const auto& [name, value] : values) options.set(name, value);
             new (session) Session(std::move(options));
           })
      .def("forget", &Session::forget);
  nb::class_<Job>(module, "Job").def("run", &Job::run).def("stop", [](Job& job) { job.control.stop = true; });
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro chooses the signature.
NB_MODULE(_core, module) {
  // A notebook or a daemon thread may well hold a game until the interpreter ends.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_refusal);
  set_table_store_maker(tables::table_folder);
  module.attr("version") = version();
  bind_move(module);
  bind_game(module);
  bind_library(module);
  bind_search(module);
}

}  // namespace gambeta::python
