package: msw
major: 2
sources:
  - https://github.com/mswjs/msw/blob/09218f36b07b58715b0dd27e33236458ec6467f7/MIGRATING.md
changes:
  - kind: operation-removed
    element: RestContext.json
    also:
      [
        RestContext.status,
        RestContext.set,
        RestContext.cookie,
        RestContext.body,
        RestContext.text,
        RestContext.xml,
        RestContext.delay,
        RestContext.fetch,
        GraphQLContext.data,
        GraphQLContext.errors,
      ]
    note: A resolver takes one object and returns a response. It no longer gets res and ctx.
  - element: ResponseComposition
    severity: breaking
    in: { files: ["**"], callable: ResponseComposition }
    note: A resolver no longer gets res. It returns a response.
  - element: rest.get
    also: [rest.post, rest.put, rest.patch, rest.delete, rest.head, rest.options, rest.all]
    severity: breaking
    when: { argument: 2, parameters: 3 }
    note: A resolver takes one object, and no longer three arguments.
  - kind: response-property-removed
    element: MockedRequest.body
    also: [MockedRequest.passthrough]
    note: A resolver's argument is no longer the request, and has a standard one under request. passthrough is an export.
  - element: RestRequest.json
    severity: breaking
    in: { files: ["**"], method: json }
    when: &request { argument: this, type: [RestRequest, MockedRequest] }
    note: A resolver's argument is no longer the request. Call json on its request.
  - element: RestRequest.text
    severity: breaking
    in: { files: ["**"], method: text }
    when: *request
    note: A resolver's argument is no longer the request. Call text on its request.
replacements:
  rest: [http]
  setupWorker: [msw/browser.setupWorker]
