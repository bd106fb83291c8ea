import type { JSX } from "preact";
import { Beneath } from "./Beneath";
import type { Camera } from "./camera";
import type { Director } from "./director";
import { Kart, KartTag, TurnRing } from "./Kart";
import { tagPlace } from "./places";
import { Hazards } from "./Roadside";
import type { Road } from "./road";
import type { BoardCar, BoardProps } from "./types";

type TrafficProps = { road: Road; camera: Camera; director: Director } & Pick<BoardProps, "cars" | "hazards">;

/** The cars and what lies among them: first all that is under a bridge, and then the rest over it. */
export function Traffic({ road, camera, director, cars, hazards }: TrafficProps): JSX.Element {
  const roofOf = (car: BoardCar): string => director.actor(car).roof.value;
  const piece = (car: BoardCar, Piece: typeof Kart, name: string): JSX.Element => (
    <Beneath key={`${name} ${car.number}`} roof={roofOf(car)}>
      <Piece car={car} camera={camera} actor={director.actor(car)} />
    </Beneath>
  );
  const level = (isUnder: boolean): JSX.Element[] => {
    const here = cars.filter((car) => Boolean(roofOf(car)) === isUnder);
    const [active, waiting] = [here.filter((car) => car.active), here.filter((car) => !car.active)];
    const spaces = hazards?.spaces.filter((at) => Boolean(road.roofOver(at + 0.5)) === isUnder) ?? [];
    return [
      ...active.map((car) => piece(car, TurnRing, "ring")),
      ...[...waiting, ...active].map((car) => piece(car, Kart, "kart")),
      ...(hazards ? [<Hazards key={isUnder} road={road} cars={cars} {...hazards} spaces={spaces} />] : []),
    ];
  };
  const resting = cars.filter((car) => !director.actor(car).stunt.value);
  return (
    <g>
      {[true, false].flatMap(level)}
      {resting.map((car) => {
        const place = tagPlace(road, resting, car);
        return place && <KartTag key={car.number} car={car} from={road.spot(car)} place={place} />;
      })}
    </g>
  );
}
