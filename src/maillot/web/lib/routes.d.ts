/** Finds the server's route for an address as the client writes it, such as `/api/tables/${id}/moves`. */
import type { paths } from "../api-types.js";

export type Method = "get" | "post" | "put" | "delete";

type WithoutQuery<Address> = Address extends `${infer Path}?${string}` ? Path : Address;

type Segments<Path> = Path extends `${infer Head}/${infer Rest}` ? [Head, ...Segments<Rest>] : [Path];

type Pattern<Parts> = { [N in keyof Parts]: Parts[N] extends `{${string}}` ? string : Parts[N] };

type Operation<Verb extends Method, Address> = Address extends string
  ? {
      [Path in keyof paths]: Segments<WithoutQuery<Address>> extends Pattern<Segments<Path>>
        ? NonNullable<paths[Path][Verb]>
        : never;
    }[keyof paths]
  : never;

type Json<Message> = Message extends { content: { "application/json": infer Content } } ? Content : never;

/** The address itself, or a type that no address fits if the server has no such route. */
export type Route<Verb extends Method, Address, Given = Address> = [Operation<Verb, Address>] extends [never]
  ? "the server has no such route"
  : Given;

/** What a route takes: its model, or a file or a form, which the server's description leaves out. */
export type Body<Verb extends Method, Address> = BodyOf<Operation<Verb, Address>> | Blob | FormData;

type BodyOf<Found> = Found extends { requestBody?: infer Request } ? Json<Request> : never;

export type Answer<Verb extends Method, Address> = AnswerOf<Operation<Verb, Address>>;

type AnswerOf<Found> = Found extends { responses: infer Responses }
  ? Json<Responses[keyof Responses & (200 | 201)]>
  : never;
