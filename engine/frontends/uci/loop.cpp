#include "engine/frontends/uci/loop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <system_error>

#include "engine/core/backlog.hpp"
#include "engine/core/board_text.hpp"
#include "engine/core/perft.hpp"
#include "engine/frontends/uci/command.hpp"
#include "engine/frontends/uci/go.hpp"
#include "engine/frontends/uci/position.hpp"
#include "engine/frontends/uci/replies.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::uci {
namespace {

/// UCI's null move. It answers a `go` that cannot be obeyed, since `(none)` would claim that the game is over.
constexpr std::string_view no_answer = "bestmove 0000";

class Loop {
 public:
  Loop(Session& session, Channel& channel)
      : session_(session), channel_(channel), backlog_(channel), defaults_(session.options().values()) {}
  ~Loop() { stop_search(); }
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  Ending run() {
    while (!ending_ && !channel_.closed()) {
      if (finished_) stop_search();
      if (!backlog_.empty() && may_go_on()) {
        execute(backlog_.take());
      } else if (backlog_.holds(Verb::isready)) {
        execute(backlog_.take(Verb::isready));
      } else if (backlog_.empty() && channel_.input_ended() && !ends_by_itself()) {
        break;
      } else {
        backlog_.await();
      }
    }
    return ending_.value_or(Ending::finished);
  }

 private:
  struct RunningSearch {
    bool limited = false;
    bool pondering = false;
    bool infinite = false;
    bool refused = false;  ///< Nothing is searched, but the answer is held back as a move would be.
  };

  bool ends_by_itself() const { return search_ && search_->limited && !search_->pondering; }

  /// Commands wait for a search that will end by itself, so that piped commands give their output in order. They go
  /// ahead if a later command needs an answer now.
  bool may_go_on() const {
    if (!ends_by_itself() || backlog_.holds(Verb::stop) || backlog_.holds(Verb::quit)) return true;
    return backlog_.holds(Verb::isready) && !ends_search(backlog_.commands().front());
  }

  static bool ends_search(const Command& command) {
    if (command.verb() == Verb::go || command.verb() == Verb::xboard) return true;
    return command.verb() == Verb::setoption &&
           equal_ignoring_case(read_setoption(command.arguments()).before, option::hash);
  }

  void say(const Message& message) { channel_.send(fmt::format("info string {}", message)); }

  void execute(const Command& command) {
    try {
      if (!command.skipped().empty()) say(Message("uci.ignoring", quote(command.skipped())));
      if (command.line().too_long) {
        throw InputError(Message("uci.long_line", quote(command.line().text), max_line_bytes >> 20U));
      }
      dispatch(command);
    } catch (const InputError& error) {
      refuse(command, error.message());
    } catch (const std::bad_alloc&) {
      refuse(command, Message("uci.no_memory", quote(command.line().text)));
    } catch (const std::system_error& error) {
      refuse(command, Message("uci.no_search", error.what()));
    }
  }

  void refuse(const Command& command, const Message& cause) {
    say(cause);
    if (command.verb() == Verb::position) refused_position_ = cause;
    if (command.verb() == Verb::go) {
      stop_search();
      channel_.send(no_answer);
    }
  }

  void dispatch(const Command& command) {
    switch (command.verb()) {
      case Verb::nothing: return;
      case Verb::unknown: return say(Message("uci.unknown_command", quote(trim(command.line().text))));
      case Verb::uci: return channel_.send(identity_text(defaults_, session_.options().variant_file().variants));
      case Verb::isready: return get_ready();
      case Verb::setoption: return set_option(command.arguments());
      case Verb::ucinewgame: return session_.forget();
      case Verb::position: return set_position(command.arguments());
      case Verb::go: return go(command.arguments());
      case Verb::stop: return stop_search();
      case Verb::ponderhit: return ponder_hit();
      case Verb::draw: return show(position_text(session_.game()));
      case Verb::eval: return show_evaluation();
      case Verb::help: return channel_.send(help_text());
      case Verb::quit: ending_ = Ending::finished; return;
      case Verb::xboard:
        backlog_.put_back();
        ending_ = Ending::xboard;
        return;
    }
  }

  void get_ready() {
    if (finished_) stop_search();
    session_.get_ready();
    channel_.send("readyok");
  }

  void set_option(std::string_view arguments) {
    const Halves given = read_setoption(arguments);
    const OptionSpec& spec = find_option(given.before);
    if (spec.name == option::variant) wanted_variant_ = given.after;
    set_option(spec, given.after);
    if (spec.name != option::variant_path) return;
    for (const VariantFile::Problem& problem : session_.options().variant_file().problems) say(problem.message);
    // A GUI may name the game before its file. And a game that the new file lacks must not be played on in silence.
    set_option(find_option(option::variant), wanted_variant_);
  }

  void set_option(const OptionSpec& spec, std::string_view value) {
    const AnyGame& game = session_.game();
    const std::shared_ptr<const Variant> old_variant = game.variant().shared_from_this();
    const bool was_at_start = game.moves().empty() && game.first_fen() == old_variant->start_fen;
    try {
      if (const auto loss = session_.set_option(spec.name, value)) {
        say(*loss);
        refused_position_ = loss;
      }
    } catch (const InputError& error) {
      if (spec.name == option::variant || is_rule_option(spec.name))
        refused_rules_.insert_or_assign(spec.name, error.message());
      throw InputError(
          Message("uci.option_stays", error.message(), spec.name, quote(session_.options().text(spec.name))));
    }
    refused_rules_.erase(spec.name);
    positions_.forget();
    if (!is_same_game(session_.game().variant(), *old_variant) && (!was_at_start || refused_position_)) {
      say(Message("uci.start_position", session_.game().variant().name));
      refused_position_.reset();
    }
  }

  void show_evaluation() {
    const EvaluationChoice choice = session_.options().search_settings().evaluation;
    for (const Message& warning : Evaluation(session_.game().variant(), choice).warnings)
      say(Message("phrase.warning", warning));
    show(evaluation_text(session_.game(), choice));
  }

  void set_position(std::string_view arguments) {
    std::vector<Message> warnings;
    positions_.read(arguments, session_, warnings);
    refused_position_.reset();
    for (const Message& warning : warnings) say(Message("phrase.warning", warning));
  }

  /// The GUI may believe in rules that are not in force, so each answer that depends on them says so.
  void recall_refused_rules() {
    for (const auto& [name, cause] : refused_rules_) {
      if (name != option::variant && !session_.game().rules().contains(name)) continue;
      say(Message("uci.rule_stays", name, session_.options().text(name), cause));
    }
  }

  void show(const std::string& text) {
    recall_refused_rules();
    if (refused_position_) say(Message("uci.other_position", *refused_position_));
    channel_.send(text);
  }

  void go(std::string_view arguments) {
    stop_search();
    recall_refused_rules();
    Go request = read_go(arguments, session_.game());
    RunningSearch running{request.is_limited(), request.ponder, request.infinite};
    if (refused_position_) {
      say(Message("uci.no_position", *refused_position_));
      if (request.perft) return;
      if (!request.infinite && !request.ponder) return channel_.send(no_answer);
      running.refused = true;
      search_ = running;
      return;
    }
    for (const Message& complaint : request.complaints) say(complaint);
    if (request.perft) return perft(*request.perft);
    request.limits.in_game = !request.infinite && !session_.options().is_on(option::analyse_mode);
    session_.start_search(std::move(request.limits), observer(), request.mode());
    search_ = running;
  }

  SearchObserver observer() {
    const bool with_wdl = session_.options().is_on(option::show_wdl);
    const auto inform = [this, with_wdl](const AnyGame& root, const search::Report& report) {
      channel_.send(info_text(root, report, with_wdl));
    };
    return {
        .on_progress = inform,
        .on_finish =
            [this, with_wdl](const AnyGame& root, const search::Report& report) {
              // Set first, so that the GUI's next command finds the search over.
              finished_ = true;
              channel_.send(info_text(root, report, with_wdl) + bestmove_text(root, report));
              channel_.wake();
            },
        .on_failure = [this](const Message& cause) { say(cause); },
        .on_pulse = inform,
    };
  }

  void stop_search() {
    session_.stop();
    if (search_ && search_->refused) channel_.send(no_answer);
    search_.reset();
    finished_ = false;
  }

  void ponder_hit() {
    if (!search_ || !search_->pondering) return;
    search_->pondering = false;
    session_.ponder_hit();
    if (search_->refused && !search_->infinite) stop_search();
  }

  /// As in Stockfish, later commands wait for the count, `isready` and `quit` among them. Here `stop` ends it.
  void perft(std::string_view depth_text) {
    const auto depth = read_integer(depth_text);
    if (!depth || *depth < 0 || *depth > max_perft_depth) {
      return say(Message("uci.bad_perft", quote(depth_text), max_perft_depth));
    }
    unsigned calls = 0;
    const auto total = divided_perft(
        session_.game(), static_cast<int>(*depth), static_cast<int>(session_.options().number(option::threads)),
        [&] { return ++calls % 64 == 0 && perft_is_unwanted(); }, [&](std::string_view line) { channel_.send(line); });
    total ? channel_.send(fmt::format("\nNodes searched: {}", *total)) : say(Message("uci.perft_stopped"));
  }

  bool perft_is_unwanted() {
    while (backlog_.poll()) continue;
    if (!backlog_.holds(Verb::stop)) return channel_.closed();
    // A `stop` that comes after another `go` is meant for that one.
    const auto is_go_or_stop = [](Verb verb) { return verb == Verb::go || verb == Verb::stop; };
    return std::ranges::find_if(backlog_.commands(), is_go_or_stop, &Command::verb)->verb() == Verb::stop ||
           channel_.closed();
  }

  Session& session_;
  Channel& channel_;
  Backlog<Command> backlog_;
  const OptionValues defaults_;
  PositionReader positions_;
  std::optional<Message> refused_position_;
  std::map<std::string, Message> refused_rules_;
  /// The last UCI_Variant that was asked for, whether or not it was known.
  std::string wanted_variant_ = session_.options().variant().name;
  std::optional<RunningSearch> search_;
  std::atomic<bool> finished_ = false;
  std::optional<Ending> ending_;
};

}  // namespace

Ending run(Session& session, Channel& channel) { return Loop(session, channel).run(); }

}  // namespace gambeta::uci
