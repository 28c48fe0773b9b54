/** An independent clinic can be associated with a franchise, which then reaches it as one of its own. */
import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { AtClinic, ById, Email, Id, Named, Saved } from '../api/fields.ts';
import { Acknowledged } from '../links/contract.ts';

export const AssociationRequest = z.object({
  id: z.uuid(),
  franchiseName: z.string(),
  email: z.string(),
  createdAt: z.iso.datetime(),
});
export type AssociationRequest = z.infer<typeof AssociationRequest>;

const OfFranchise = z.object({ franchiseId: Id.optional().describe("The caller's own when left out.") });

export const requestAssociation = command({
  summary: "Ask a clinic's account holder to join a franchise. The answer is the same for any address",
  path: '/api/v1/franchises/sendRequestForAssociation',
  input: OfFranchise.extend({ email: Email }),
  result: Acknowledged,
});

export const listSentRequests = query({
  summary: "A franchise's unanswered requests",
  path: '/api/v1/franchises/associationRequests',
  input: OfFranchise,
  result: z.object({ requests: z.array(AssociationRequest) }),
});

export const withdrawRequest = command({
  summary: 'Withdraw an association request',
  method: 'DELETE',
  path: '/api/v1/franchises/associationRequests/:id',
  input: ById,
  result: Saved,
});

export const listMyAssociations = query({
  summary: 'My own clinics with their franchises, and the requests that wait for me',
  path: '/api/v1/notifications/fetchAssociatedClinics',
  input: NoInput,
  result: z.object({
    clinics: z.array(Named.extend({ franchise: Named.nullable() })),
    requests: z.array(AssociationRequest),
  }),
});

export const answerRequest = command({
  summary: 'Accept a request for one of my clinics, or with no clinic decline it',
  path: '/api/v1/franchises/associationRequests/:id/answer',
  input: ById.extend({ clinicId: Id.nullable() }),
  result: Saved,
});

export const associateClinic = command({
  summary: "Associate a clinic with a franchise on the network's authority",
  path: '/api/v1/clinics/associateClinic',
  input: AtClinic.extend({ franchiseId: Id }),
  result: Saved,
});

export const endAssociation = command({
  summary: "End a clinic's association, from either side",
  path: '/api/v1/clinics/removeAssociatedClinics',
  aliases: ['/api/v1/notifications/unassociateClinic/:clinicId'],
  input: AtClinic,
  result: Saved,
});

export const getClinicFranchise = query({
  summary: 'Whether a clinic is part of a franchise, owned or associated',
  path: '/api/v1/clinics/checkIfFranchiseClinic',
  input: AtClinic,
  result: z.object({ isFranchise: z.boolean(), franchise: Named.nullable() }),
});
